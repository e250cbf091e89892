-- The transcripts that instructors may search, one row for each finished row of `works`. Private practice is
-- never indexed. With secure-delete, a deleted transcript's words leave the index at once.
CREATE VIRTUAL TABLE `transcripts` USING fts5(`text`, tokenize = 'porter unicode61 remove_diacritics 2');
--> statement-breakpoint
INSERT INTO `transcripts` (`transcripts`, `rank`) VALUES ('secure-delete', 1);
--> statement-breakpoint
-- Of a line that was reworded after a failed reply, only the last wording is part of the transcript.
CREATE VIEW `finished_works` AS
SELECT `works`.`id`, `works`.`session_id`, (
	SELECT group_concat(`said`, char(10) ORDER BY `seq`) FROM (
		SELECT max(`seq`) AS `seq`, coalesce(`event` ->> 'text', `event` ->> '$.reply.utterance') AS `said`
		FROM `session_events`
		WHERE `session_events`.`session_id` = `works`.`session_id` AND `event` ->> 'type' IN ('line', 'reply')
		GROUP BY `event` ->> 'turn', `event` ->> 'type'
	)
) AS `text`
FROM `works` JOIN `sessions` ON `sessions`.`id` = `works`.`session_id`
WHERE `sessions`.`ending` IS NOT NULL;
--> statement-breakpoint
CREATE TRIGGER `index_shared_work` AFTER INSERT ON `works` BEGIN
	INSERT INTO `transcripts` (`rowid`, `text`) SELECT `id`, `text` FROM `finished_works` WHERE `id` = new.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `index_finished_work` AFTER UPDATE OF `ending` ON `sessions`
WHEN old.`ending` IS NULL AND new.`ending` IS NOT NULL BEGIN
	INSERT INTO `transcripts` (`rowid`, `text`) SELECT `id`, `text` FROM `finished_works` WHERE `session_id` = new.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `unindex_work` AFTER DELETE ON `works` BEGIN
	DELETE FROM `transcripts` WHERE `rowid` = old.`id`;
END;

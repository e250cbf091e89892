import { generatorInput, mindVoyagerFile } from "../../lib/cases/sample-files.ts";
import { PASSWORD } from "../accounts.ts";

/**
 * Every way into the server: who gets through, and an input with which they do. The rest must be refused.
 * A row may end with the failure that even those who get through meet. `stranger` teaches another class.
 */
export const EVERYONE = ["signedOut", "trainee", "classmate", "instructor", "stranger", "owner"];
const SIGNED_IN = EVERYONE.slice(1);
const STAFF = ["instructor", "stranger", "owner"];
const TRAINEES = ["trainee", "classmate"];
const TRAINEE = ["trainee"];
const INSTRUCTOR = ["instructor"];
const BOTH = ["trainee", "instructor"];
const AUTHOR = ["instructor", "owner"];
const OWNER = ["owner"];

const nothing = () => undefined;
const session = (kind, rest) => async (world) => ({ sessionId: await world[kind](), ...rest });
const id = (kind, rest) => async (world) => ({ id: await world[kind](), ...rest });
const ofClass =
  (rest) =>
  ({ classId }) => ({ classId, ...rest });
const classPath = ({ classId }) => ({ id: classId });
const assignment = (rest) => (world) => ({ assignmentId: world.assignment(), ...rest });
const trainee =
  (rest) =>
  ({ people, classId }) => ({ classId, userId: people.trainee.id, ...rest });
const file = (value) => () => ({ file: new File([JSON.stringify(value)], "file.json") });
const newcomer = () => ({ name: "Di", email: `${crypto.randomUUID()}@example.org`, password: PASSWORD });
const endpoint = () => ({ baseUrl: process.env.OPENAI_BASE_URL, model: "fake" });
const plan = () => ({
  client: "cars",
  cases: ["dana"],
  presets: ["easy"],
  therapists: [{ script: "Hello" }],
  idss: false,
});
const preset = () => ({ name: crypto.randomUUID(), engine: "cars", settings: {} });
const roster = ofClass({ text: "Cy,cy@example.org" });
const entries = { entries: { coreBeliefs: "I am weak" } };
const diagram = ["name", "relevant_history", "core_beliefs", "intermediate_beliefs", "coping_strategies"];

const ACCOUNTS = {
  claimOwnerAction: [[], newcomer],
  signInAction: [EVERYONE, ({ people }) => ({ email: people.trainee.email, password: PASSWORD })],
  signOutAction: [SIGNED_IN, nothing],
  registerAction: [EVERYONE, ({ joinCode }) => ({ code: joinCode, ...newcomer() })],
  "registerAction, uninvited": [[], () => ({ code: "guess", ...newcomer() })],
  resetPasswordAction: [EVERYONE, (world) => ({ code: world.resetCode(), password: PASSWORD })],
  "resetPasswordAction, with no link": [[], () => ({ code: "guess", password: PASSWORD })],
  changePasswordAction: [SIGNED_IN, () => ({ current: PASSWORD, password: PASSWORD })],
  createResetLinkAction: [["instructor", "owner"], trainee()],
  "createResetLinkAction, for an instructor": [OWNER, ({ people }) => ({ userId: people.instructor.id })],
  "createResetLinkAction, for the owner": [[], ({ people }) => ({ userId: people.owner.id })],
  inviteInstructorAction: [OWNER, newcomer],
  changeRoleAction: [OWNER, trainee({ role: "instructor" })],
  eraseAccountAction: [OWNER, trainee()],
  setBudgetAction: [OWNER, () => ({ tokens: "5000000" })],
  handOverClassAction: [
    OWNER,
    (world) => ({ classId: world.untaughtClass(), email: world.people.stranger.email }),
  ],
  "handOverClassAction, of a taught class": [
    [],
    ({ classId, people }) => ({ classId, email: people.owner.email }),
  ],
  "/sign-in": [EVERYONE],
  "/welcome": [EVERYONE],
  "/join/[code]": [EVERYONE, ({ joinCode }) => ({ code: joinCode })],
  "/reset/[code]": [EVERYONE, (world) => ({ code: world.resetCode() })],
  "/settings": [SIGNED_IN],
  "/settings/people": [OWNER],
  "GET /settings/export": [SIGNED_IN],
};

const CLASSES = {
  createClassAction: [STAFF, () => ({ name: "New" })],
  joinClassAction: [TRAINEES, ({ joinCode }) => ({ code: joinCode })],
  "joinClassAction, by another's invitation": [[], (world) => ({ code: world.invitation() })],
  renameClassAction: [INSTRUCTOR, ofClass({ name: "Renamed" })],
  deleteClassAction: [INSTRUCTOR, ofClass()],
  setJoinLinkAction: [INSTRUCTOR, ofClass({ open: false })],
  addInstructorAction: [INSTRUCTOR, ({ classId, people }) => ({ classId, email: people.stranger.email })],
  removeMemberAction: [INSTRUCTOR, trainee()],
  withdrawInvitationAction: [INSTRUCTOR, (world) => ({ code: world.invitation() })],
  "withdrawInvitationAction, of an instructor": [OWNER, (world) => ({ code: world.invitation(null) })],
  readRosterFileAction: [STAFF, () => ({ bytes: new TextEncoder().encode("Cy,cy@example.org") })],
  previewRosterAction: [INSTRUCTOR, roster],
  importRosterAction: [INSTRUCTOR, roster],
  createAssignmentAction: [INSTRUCTOR, ofClass({ title: "New", client: { caseId: "dana", engine: "cars" } })],
  updateAssignmentAction: [INSTRUCTOR, assignment({ title: "Changed" })],
  deleteAssignmentAction: [INSTRUCTOR, assignment()],
  releaseAnswersAction: [INSTRUCTOR, assignment()],
  releaseGradesAction: [INSTRUCTOR, assignment()],
  startAttemptAction: [TRAINEES, assignment()],
  "/classes": [SIGNED_IN],
  "/classes/[id]": [INSTRUCTOR, classPath],
  "/classes/[id]/people": [INSTRUCTOR, classPath],
  "/classes/[id]/gradebook": [INSTRUCTOR, classPath],
  "/classes/[id]/picture": [INSTRUCTOR, classPath],
  "GET /classes/[id]/people/export": [INSTRUCTOR, classPath],
  "GET /classes/[id]/gradebook/export": [INSTRUCTOR, classPath],
  "/assignments/new": [STAFF],
  "/assignments/[id]": [INSTRUCTOR, id("assignment")],
  "/assignments/[id]/edit": [INSTRUCTOR, id("assignment")],
};

const REVIEW = {
  markAction: [INSTRUCTOR, session("released", { item: "agenda", score: 6 })],
  acceptDraftAction: [INSTRUCTOR, session("handedIn")],
  releaseWorkAction: [INSTRUCTOR, session("handedIn")],
  addCommentAction: [BOTH, session("released", { turn: 1, text: "Why?" })],
  "addCommentAction, before release": [INSTRUCTOR, session("handedIn", { turn: 1, text: "Why?" })],
  deleteCommentAction: [INSTRUCTOR, async (world) => ({ commentId: await world.comment() })],
  markReadAction: [BOTH, session("released")],
  watchAction: [INSTRUCTOR, session("running")],
  "watchAction, on free practice": [[], session("private")],
  shareSessionAction: [
    TRAINEE,
    async (world) => ({ sessionId: await world.private(), classId: world.classId }),
  ],
  unshareSessionAction: [TRAINEE, session("shared")],
  "unshareSessionAction, of assigned work": [[], session("handedIn")],
  "/review": [STAFF],
  "/review/[id]": [BOTH, id("released")],
  "/review/[id], before release": [INSTRUCTOR, id("handedIn")],
  "/review/[id], live": [INSTRUCTOR, id("running")],
  "/review/[id], shared": [INSTRUCTOR, id("shared")],
  "/review/[id], private": [[], id("private")],
};

const SESSIONS = {
  startPracticeAction: [SIGNED_IN, () => ({ caseId: "dana", engine: "cars" })],
  "startPracticeAction, with an exam's client": [
    STAFF,
    async (world) => (await world.exam()) && { caseId: "theo", engine: "cars" },
  ],
  browseCardsAction: [SIGNED_IN, () => ({ engine: "cars" })],
  sendLineAction: [TRAINEE, session("running", { id: "a-line-id", text: "Hello", turn: 1, knownTurns: 0 })],
  followAction: [TRAINEE, session("running", { knownTurns: 0 })],
  stopAction: [TRAINEE, session("running")],
  typingAction: [TRAINEE, session("running", { text: "Hello" })],
  retryCheckAction: [TRAINEE, session("running", { turn: 1, critic: "rapport" })],
  finishAction: [TRAINEE, session("running")],
  attemptStatusAction: [TRAINEE, session("running")],
  hintAction: [TRAINEE, session("running")],
  readDraftAction: [TRAINEE, session("running")],
  saveDraftAction: [TRAINEE, session("running", entries)],
  handInAction: [TRAINEE, session("exam", entries)],
  openAnswersAction: [TRAINEE, session("handedIn")],
  "openAnswersAction, in an exam": [[], session("exam")],
  readFeedbackAction: [BOTH, session("debriefed")],
  "readFeedbackAction, in an exam": [INSTRUCTOR, session("exam")],
  "readFeedbackAction, on free practice": [TRAINEE, session("private")],
  requestFeedbackAction: [BOTH, session("debriefed")],
  "requestFeedbackAction, in an exam": [INSTRUCTOR, session("exam")],
  branchAction: [TRAINEE, session("debriefed", { turn: 1 })],
  "branchAction, in an exam": [[], session("exam", { turn: 1 })],
  deleteSessionAction: [TRAINEE, session("private")],
  "deleteSessionAction, of assigned work": [[], session("handedIn")],
  "/": [SIGNED_IN],
  "/sample": [SIGNED_IN],
  "/history": [SIGNED_IN],
  "/progress": [SIGNED_IN],
  "/sessions/[id]": [TRAINEE, id("running")],
  "/sessions/[id]/debrief": [BOTH, id("debriefed")],
  "/sessions/[id]/debrief, private": [TRAINEE, id("private")],
  "GET /sessions/[id]/export": [BOTH, id("handedIn", { format: "json" })],
  "GET /sessions/[id]/export, while it runs": [TRAINEE, id("running", { format: "json" })],
  "GET /sessions/[id]/export, private": [TRAINEE, id("private", { format: "json" })],
};

const CASES = {
  newCaseAction: [STAFF, () => ({})],
  archiveFoundCasesAction: [STAFF, () => ({ search: "nobody", archived: true })],
  syncCaseAction: [STAFF, id("draftCase")],
  duplicateCaseAction: [STAFF, id("draftCase")],
  caseEnginesAction: [STAFF, id("draftCase")],
  talkToCaseAction: [STAFF, id("draftCase", { engine: "cars" })],
  publishCaseAction: [AUTHOR, id("draftCase")],
  discardCaseAction: [AUTHOR, id("draftCase")],
  archiveCaseAction: [AUTHOR, id("draftCase", { archived: true })],
  writeCaseAction: [AUTHOR, id("draftCase", { half: "experiences" })],
  stopWritingAction: [AUTHOR, id("draftCase")],
  abandonWritingAction: [AUTHOR, id("draftCase")],
  generateFromParagraphAction: [STAFF, () => ({ description: "A baker who cannot sleep." })],
  generateFromDiagramAction: [
    STAFF,
    () => ({
      ...Object.fromEntries(diagram.map((key) => [`main_ccd.${key}`, "Some text"])),
      mesc_sentences: generatorInput.mesc_sentences.join("\n"),
      dialogue_excerpt: "Client: I know.",
    }),
  ],
  generateFromFileAction: [STAFF, file(generatorInput)],
  previewCasesAction: [STAFF, file(mindVoyagerFile)],
  importCasesAction: [STAFF, file(mindVoyagerFile)],
  "/cases": [STAFF],
  "/cases/generate": [STAFF],
  "/cases/import": [STAFF],
  "/cases/[id]": [STAFF, () => ({ id: "dana" })],
  "GET /cases/[id]/export": [STAFF, () => ({ id: "dana", format: "cars" })],
};

const LAB = {
  previewPresetAction: [STAFF, () => ({ engine: "cars", settings: {}, caseId: "dana" })],
  savePresetAction: [STAFF, () => ({ ...preset(), classIds: [] })],
  "savePresetAction, for a class": [INSTRUCTOR, ({ classId }) => ({ ...preset(), classIds: [classId] })],
  importPresetAction: [STAFF, file(preset())],
  deletePresetAction: [INSTRUCTOR, id("preset")],
  estimateExperimentAction: [STAFF, plan],
  startExperimentAction: [STAFF, plan],
  repeatExperimentAction: [INSTRUCTOR, id("experiment")],
  continueExperimentAction: [INSTRUCTOR, id("experiment")],
  cancelExperimentAction: [INSTRUCTOR, id("experiment")],
  deleteExperimentAction: [INSTRUCTOR, id("experiment")],
  "/lab": [STAFF],
  "/lab/presets/new": [STAFF],
  "/lab/presets/[id]": [INSTRUCTOR, id("preset")],
  "GET /lab/presets/[id]/export": [INSTRUCTOR, id("preset")],
  "/lab/experiments/new": [STAFF],
  "/lab/experiments/[id]": [INSTRUCTOR, id("experiment")],
  "/lab/experiments/[id]/sessions": [INSTRUCTOR, id("experiment")],
  "GET /lab/experiments/[id]/export/[name]": [INSTRUCTOR, id("experiment", { name: "record.json" })],
};

// The test's environment chooses the model, so Settings cannot.
const MODEL = {
  isModelReadyAction: [SIGNED_IN, nothing],
  modelStatusAction: [OWNER, nothing],
  prepareModelAction: [OWNER, nothing],
  pauseDownloadAction: [OWNER, nothing],
  chooseEmbeddedAction: [OWNER, () => ({ source: "" }), "conflict"],
  chooseEndpointAction: [OWNER, endpoint, "conflict"],
  forgetJudgeAction: [OWNER, nothing],
  checkModelAction: [OWNER, nothing],
  modelCheckAction: [OWNER, nothing],
  listModelsAction: [OWNER, endpoint],
  testEndpointAction: [OWNER, endpoint],
  testChosenEndpointAction: [OWNER, nothing],
  "/settings/model": [OWNER],
};

export const TABLE = { ...ACCOUNTS, ...CLASSES, ...REVIEW, ...SESSIONS, ...CASES, ...LAB, ...MODEL };

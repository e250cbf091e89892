export const HELP_URL = "https://findahelpline.com";

/** For a trainee who may be in danger. It comes from Practicum, never from the client. */
export const HELP_MESSAGE =
  "This is Practicum, not your client. If you yourself are in danger, or thinking of harming yourself, please " +
  "stop here: nobody is watching this conversation for emergencies. Call your local emergency number, find a " +
  "crisis line at findahelpline.com, or tell your supervisor or someone you trust today.";

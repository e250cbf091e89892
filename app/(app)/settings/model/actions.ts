"use server";

import { z } from "zod";
import { action } from "@/app/guard.ts";
import { requireOwner } from "@/lib/classroom/permissions.ts";
import { modelCheck, startModelCheck } from "@/lib/lab/eval/model-check.ts";
import { readChoice } from "@/lib/model/choice.ts";
import { modelStatus, prepareModel } from "@/lib/model/current.ts";
import { listModels, testConnection } from "@/lib/model/endpoint/connection.ts";
import { storeJudge } from "@/lib/model/judge.ts";
import { stopPreparation } from "@/lib/model/local/preparation.ts";
import { switchToEmbedded, switchToEndpoint } from "@/lib/model/settings.ts";
import { Problem } from "@/lib/problem.ts";
import { endpointFormSchema, endpointOf } from "./endpoint-form.ts";

/** Anyone who is signed in may know this much. The rest of the status can name the server's paths. */
export const isModelReadyAction = action(z.undefined(), () => modelStatus().ready);

export const modelStatusAction = action(z.undefined(), (_, viewer) => {
  requireOwner(viewer);
  return modelStatus();
});

export const prepareModelAction = action(z.undefined(), (_, viewer) => {
  requireOwner(viewer);
  prepareModel();
});

export const pauseDownloadAction = action(z.undefined(), (_, viewer) => {
  requireOwner(viewer);
  stopPreparation();
});

export const chooseEmbeddedAction = action(
  z.object({ source: z.string().max(1000) }),
  ({ source }, viewer) => {
    requireOwner(viewer);
    switchToEmbedded(source);
  },
);

export const chooseEndpointAction = action(endpointFormSchema, (fields, viewer) => {
  requireOwner(viewer);
  if (fields.purpose === "judge") storeJudge(endpointOf(fields));
  else switchToEndpoint(endpointOf(fields));
});

export const forgetJudgeAction = action(z.undefined(), (_, viewer) => {
  requireOwner(viewer);
  storeJudge(undefined);
});

export const checkModelAction = action(z.undefined(), async (_, viewer) => {
  requireOwner(viewer);
  await startModelCheck();
  return modelCheck();
});

export const modelCheckAction = action(z.undefined(), (_, viewer) => {
  requireOwner(viewer);
  return modelCheck();
});

export const listModelsAction = action(endpointFormSchema, (fields, viewer) => {
  requireOwner(viewer);
  return listModels(endpointOf(fields));
});

export const testEndpointAction = action(endpointFormSchema, (fields, viewer) => {
  requireOwner(viewer);
  return testConnection(endpointOf(fields));
});

/** It takes no address, so a key from the environment goes only where the environment says. */
export const testChosenEndpointAction = action(z.undefined(), (_, viewer) => {
  requireOwner(viewer);
  const choice = readChoice();
  if (choice.adapter !== "endpoint") throw new Problem("conflict");
  return testConnection(choice.endpoint);
});

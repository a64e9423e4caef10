// The student's own function: the task, the editor, the verdict, and what the function did.
import { atExercise, atTrial, edited, kept, replaced } from "../write/changes.js";
import { draftOf, exerciseOf, isLabComing, lastStepOf, trialOf, versionsOf } from "../write/current.js";
import { JAVASCRIPT_EXERCISES } from "../write/javascript/exercises.js";
import { exerciseList, progress, task } from "../write/panels/exercises.js";
import { calls, printed, trialButtons } from "../write/panels/findings.js";
import { keeping, versionOptions } from "../write/panels/history.js";
import { stageScene } from "../write/panels/stage.js";
import { loading, verdict, warning } from "../write/panels/verdict.js";
import { LAB_FOLDER } from "../write/python/lab.js";
import { RACE_ACTIONS, RACE_AT_FIRST } from "../write/race/actions.js";
import { racePanel } from "../write/race/panel.js";
import { html } from "../parts/html.js";
import { steppingActions } from "./stepping.js";

/** @type {WriteState} */
export const WRITE_AT_FIRST = {
  labStatus: LAB_FOLDER ? "unopened" : "absent",
  exercises: JAVASCRIPT_EXERCISES,
  labProblem: "",
  labFiles: {},
  pythonProgress: null,
  drafts: {},
  versions: {},
  downloaded: {},
  unsaved: null,
  runs: {},
  running: null,
  race: RACE_AT_FIRST,
  trial: 0,
  side: "task",
  fileNotice: "",
};

/** @type {(state: State) => number} */
const lastStep = (state) => lastStepOf(trialOf(state));

/** @type {(state: State, code: string | undefined) => Partial<State> | null} */
const withCode = (state, code) =>
  code === undefined || code === draftOf(state)
    ? null
    : { ...replaced(state, exerciseOf(state), code), playing: false };

/** @type {View} */
export const writeView = {
  lastStep,

  actions: steppingActions(lastStep, {
    edit: edited,
    run: (state) =>
      state.running || isLabComing(state)
        ? null
        : {
            ...kept(state, exerciseOf(state), draftOf(state), "run", { reason: "run" }),
            running: "check",
            playing: false,
          },
    stop: ({ running }) => running && { running: null },
    startAgain: (state) => withCode(state, exerciseOf(state).starter),
    version: (state, time) => withCode(state, versionsOf(state).find((each) => String(each.time) === time)?.code),
    loadAgain: ({ labStatus }) => (labStatus === "failed" ? { labStatus: "unopened" } : null),
    ...RACE_ACTIONS,
    exercise: atExercise,
    goOn: atExercise,
    trial: (state, index) => atTrial(state, Number(index)),
    side: (state, side) => (side === "task" ? { side } : trialOf(state) ? { side: "run" } : null),
  }),

  show(state) {
    const [exercise, trial] = [exerciseOf(state), trialOf(state)];
    const side = trial || state.side === "race" ? state.side : "task";
    return {
      ...stageScene(state),
      chosen: { exercise: exercise.id, trial: String(state.trial), side },
      looks: {
        lab: state.labStatus,
        code: isLabComing(state) ? "python" : exercise.language,
        side,
        findings: trial?.tower ? "moves" : trial ? "answer" : "none",
      },
      panels: {
        "exercise-list": exerciseList(state),
        progress: progress(state),
        "file-notice": html`${state.fileNotice}`,
        task: task(state),
        loading: loading(state),
        verdict: verdict(state),
        warning: warning(state),
        history: versionOptions(state),
        keeping: keeping(state),
        race: side === "race" ? racePanel(state) : html``,
        results: trialButtons(state),
        calls: calls(state),
        printed: printed(state),
      },
    };
  },
};

// The lab's editor: CodeMirror, with one history for each exercise.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { difference } from "../write/difference.js";
import { PASTED, nameOfPasted } from "../write/python/pasted.js";

/** @import { DecorationSet } from "@codemirror/view" */

/** @type {Record<string, (view: EditorView) => boolean>} */
const COMMANDS = { indentLess, indentMore, undo, redo };

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "700" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--soft-ink)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

/** Marks a change that the student did not type. */
const fromPage = Annotation.define();

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMark = StateEffect.define();

/** @type {StateField<DecorationSet>} */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update: (mark, { effects, changes }) => effects.find((effect) => effect.is(setMark))?.value ?? mark.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** On a phone a long line wraps. It goes on further in than it began, so the indentation stays clear. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const style = (/** @type {string} */ text) => `--indent:${text.search(/[^ ]|$/)}`;
  return Decoration.set(
    lines.map(({ from, text }) => Decoration.line({ attributes: { style: style(text) } }).range(from)),
  );
});

const pastedCharacters = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from(doc.toString().matchAll(PASTED), ({ 0: character, index }) =>
      Decoration.mark({ class: "pasted", attributes: { title: nameOfPasted(character) } }).range(index, index + 1),
    ),
  ),
);

/** @type {(exercise: Exercise, text: string, events: EditorEvents) => EditorState} */
function newState({ language, file }, text, { onEdit, onRun }) {
  const todo = text.search(/\S.*TODO/);
  return EditorState.create({
    doc: text,
    selection: { anchor: Math.max(todo, 0) },
    extensions: [
      language === "python" ? [python(), indentUnit.of("    ")] : [],
      [history(), lineNumbers(), indentOnInput(), bracketMatching(), syntaxHighlighting(COLOURS)],
      [markedLine, hangingIndent, pastedCharacters, EditorView.lineWrapping],
      keymap.of([
        { key: "Mod-Enter", run: () => (onRun(), true) },
        { key: "Ctrl-Enter", run: () => (onRun(), true) },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": `Your code, ${file}`, "aria-describedby": "editor-keys" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromPage))) onEdit(state.doc.toString());
      }),
    ],
  });
}

/**
 * Scrolls only the editor. CodeMirror's own way would scroll the page, and a chapter around it.
 * @type {(view: EditorView, place: number) => void}
 */
function reveal(view, place) {
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(place, view.state.doc.length)),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}

/** @type {(parent: HTMLElement, events: EditorEvents) => Editor} */
export function createEditor(parent, events) {
  parent.replaceChildren();
  const view = new EditorView({ parent });
  /** The exercises that are not shown now. @type {Map<string, EditorState>} */
  const states = new Map();
  /** @type {{file: string, line?: number | null}} */
  let shown = { file: "" };

  /** @param {number} [line] */
  function mark(line) {
    const { doc } = view.state;
    const places = line ? [doc.line(Math.min(line, doc.lines)).from] : [];
    const marks = places.map((place) => Decoration.line({ class: "marked-line" }).range(place));
    view.dispatch({ effects: setMark.of(Decoration.set(marks)) });
    for (const place of places) reveal(view, place);
  }

  return {
    show(exercise, text, line) {
      if (exercise.file !== shown.file) {
        states.set(shown.file, view.state);
        view.setState(states.get(exercise.file) ?? newState(exercise, text, events));
        reveal(view, view.state.selection.main.head);
        shown = { file: exercise.file, line: null };
      }
      const old = view.state.doc.toString();
      if (old !== text) {
        // The smallest change leaves the caret in its place.
        // Undo in this tab must not take back what is being typed in another.
        const annotations = [fromPage.of(true), Transaction.addToHistory.of(document.hasFocus())];
        view.dispatch({ changes: difference(old, text), annotations, userEvent: "replace" });
      }
      if (line !== shown.line) mark(line);
      shown.line = line;
    },

    perform(command) {
      COMMANDS[command](view);
      view.focus();
    },
  };
}

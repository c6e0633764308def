package playfield.ui.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playfield.ui.editor.Decoration;
import playfield.ui.editor.Editor;
import playfield.ui.editor.Remark;
import playfield.ui.frame.Workbench;
import playfield.workspace.language.Faded;

/** Fades the lines that are no part of the program, and says why at the end of the first. */
public final class Fading {
    private final Map<Editor, Faded> byEditor = new HashMap<>();

    private Fading() {}

    public static void install(Workbench bench) {
        var fading = new Fading();
        bench.editors().addFeature(fading::attach);
        Follower.of(bench, editor -> Optional.of(Faded::of), fading::show);
    }

    private void attach(Editor editor) {
        editor.addDecorations((line, text) -> {
            Faded faded = byEditor.get(editor);
            return faded != null && faded.lines().get(lineIn(faded, editor, line))
                    ? List.of(new Decoration(0, text.length(), "faded"))
                    : List.of();
        });
        editor.addRemarks(line -> Optional.ofNullable(byEditor.get(editor))
                .map(faded -> faded.reasons().get(lineIn(faded, editor, line)))
                .map(reason -> new Remark(reason, "remark-faded")));
        editor.onClose(() -> byEditor.remove(editor));
    }

    /** While the build cannot tell, what was last known stays, so that nothing flickers under a half-typed line. */
    private void show(Editor editor, Optional<Faded> faded) {
        faded.ifPresent(known -> byEditor.put(editor, known));
        editor.refresh();
    }

    /** The line that this one was when the fading was worked out, or 0. */
    private static int lineIn(Faded faded, Editor editor, int line) {
        if (faded.lines().isEmpty()) {
            return 0;
        }
        int built = editor.lineIn(faded.file(), line).orElse(0);
        boolean same = built > 0
                && (line == editor.caretLine() || faded.file().line(built).equals(editor.line(line)));
        return same ? built : 0;
    }
}

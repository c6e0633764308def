package playfield.ui.source;

import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Editors;
import playfield.ui.frame.Workbench;

/** Keeps the tab of a generated Module at the latest build's text. That text is its identity, so the editor is replaced. */
public final class GeneratedTabs {
    private GeneratedTabs() {}

    public static void install(Workbench bench) {
        bench.projects().settledBuild().subscribe(build -> build.ifPresent(built -> follow(bench.editors(), built)));
    }

    private static void follow(Editors editors, Build build) {
        for (Editor editor : editors.all()) {
            if (editor.id() instanceof SourceId.Generated shown) {
                build.files().stream()
                        .map(SourceFile::id)
                        .filter(id -> id instanceof SourceId.Generated now
                                && now.module().equals(shown.module())
                                && !now.equals(shown))
                        .findFirst()
                        .flatMap(editors::open)
                        .ifPresent(successor -> editors.replace(editor, successor));
            }
        }
    }
}

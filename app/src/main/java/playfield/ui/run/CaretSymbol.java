package playfield.ui.run;

import java.util.Optional;
import java.util.function.Consumer;
import playfield.assembler.result.Symbols;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Command;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.debug.SourceMap;

/**
 * The symbol at the editor's caret.
 *
 * @param name as an expression must spell it
 * @param size at least 1
 */
public record CaretSymbol(String name, int size) {
    /** Declares a command of the Debug menu and the editor's own menu that acts on it. */
    public static Command addCommand(Workbench bench, String name, Consumer<CaretSymbol> action) {
        return bench.commands()
                .add(name, bench.editors().onActive(editor -> find(bench, editor, action)))
                .menu(MenuName.DEBUG, 50)
                .editorMenu(65)
                .enabledWhen(bench.editors().hasActive());
    }

    private static void find(Workbench bench, Editor editor, Consumer<CaretSymbol> action) {
        int offset = editor.area().getSelection().getStart();
        bench.projects().withFreshBuild(project -> {
            Symbols symbols = project.symbols();
            symbols.at(editor.id(), offset)
                    .map(symbol -> new CaretSymbol(
                            symbols.shortestName(symbol),
                            new SourceMap(Optional.of(project), Optional.empty()).sizeOf(symbol)))
                    .ifPresentOrElse(action, () -> bench.dialogs().notice("Put the cursor on a name first."));
        });
    }
}

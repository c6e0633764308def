package playfield.ui.run;

import java.util.function.Function;
import playfield.ui.frame.Workbench;
import playfield.workspace.inspect.Edits;

/** Asks for a new value for a register or for memory, and gives it to the machine. */
public final class ValuePrompt {
    private ValuePrompt() {}

    public static void ask(Workbench bench, Runner runner, String what, String now, Function<String, Edits.Edit> edit) {
        bench.dialogs()
                .prompt(
                        "Set " + what + " to",
                        now,
                        "Set",
                        text -> text.isEmpty() ? "Give a number, a symbol or an expression." : "",
                        text -> runner.edit(what, edit.apply(text)));
    }
}

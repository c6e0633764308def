package playfield.ui.navigation;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import playfield.assembler.result.Build;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.language.Questions;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Prose;
import playfield.workspace.expression.Renames;
import playfield.workspace.expression.Respelling;
import playfield.workspace.language.Rename;

/** Asks for a Symbol's new name, and makes the edits or says why not. */
public final class Renaming {
    private final Workbench bench;
    private final Questions questions;
    private final ReadOnlyObjectWrapper<Renames> renames = new ReadOnlyObjectWrapper<>(Renames.NONE);
    private final ReadOnlyObjectWrapper<Respelling> respelling = new ReadOnlyObjectWrapper<>(Respelling.NONE);

    private Renaming(Workbench bench) {
        this.bench = bench;
        questions = new Questions(bench);
    }

    public static Renaming install(Workbench bench) {
        var renaming = new Renaming(bench);
        bench.commands()
                .add("Rename Symbol…", bench.editors().onActive(renaming::begin))
                .key("F2")
                .menu(MenuName.EDIT, 60)
                .editorMenu(20)
                .enabledWhen(Questions.canAsk(bench));
        bench.projects().settledBuild().subscribe(renaming::follow);
        bench.projects().onClosing(() -> renaming.renames.set(Renames.NONE));
        return renaming;
    }

    /** The renames since the project was opened. */
    public ObservableValue<Renames> renames() {
        return renames.getReadOnlyProperty();
    }

    /** Hears how stored expressions must change to suit the text, after a rename or its undoing. */
    public void onRespelt(Consumer<Respelling> action) {
        respelling.subscribe((before, now) -> action.accept(now));
    }

    private void follow(Optional<Build> build) {
        Renames known = renames.get();
        if (known.histories().isEmpty()) {
            respelling.set(Respelling.NONE);
        } else {
            Questions.work(() -> known.toSuit(build), found -> {
                if (known.equals(renames.get()) && !found.equals(respelling.get())) {
                    respelling.set(found);
                }
            });
        }
    }

    private void begin(Editor editor) {
        int caret = editor.area().getCaretPosition();
        questions.ask(editor, source -> Rename.at(source, caret), found -> {
            String obstacle = found.map(Rename::obstacle).orElse("Put the caret on a name to rename it.");
            if (obstacle.isEmpty()) {
                prompt(found.orElseThrow(), found.orElseThrow().oldName());
            } else {
                bench.dialogs().notice(Prose.plain(obstacle));
            }
        });
    }

    private void prompt(Rename rename, String initial) {
        bench.dialogs().prompt("Rename " + rename.oldName(), initial, "Rename", Rename::objection, name -> {
            if (!name.equals(rename.oldName())) {
                Questions.work(() -> rename.to(name), outcome -> finish(rename, name, outcome));
            }
        });
    }

    private void finish(Rename rename, String name, Rename.Outcome outcome) {
        if (!outcome.refusal().isEmpty()) {
            bench.dialogs()
                    .ask(
                            "Cannot rename " + rename.oldName() + " to " + name,
                            Prose.plain(outcome.refusal()),
                            new Choice("Try Another Name", () -> prompt(rename, name)),
                            Choice.CANCEL);
        } else if (bench.editors().apply(outcome.edits())) {
            renames.set(renames.get().then(outcome.spellings()));
            if (outcome.edits().size() > 1) {
                int places =
                        outcome.edits().values().stream().mapToInt(List::size).sum();
                bench.dialogs()
                        .notice("Renamed " + places + " places in "
                                + outcome.edits().size() + " files, which are now open and unsaved.");
            }
        }
    }
}

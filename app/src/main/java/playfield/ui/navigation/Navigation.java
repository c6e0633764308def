package playfield.ui.navigation;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Commands;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Editors;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.language.KindIcons;
import playfield.ui.language.Questions;
import playfield.ui.widgets.QuickPick;
import playfield.workspace.language.Definition;
import playfield.workspace.language.Outline;
import playfield.workspace.language.Uses;

/** Go to Definition, by key and by Ctrl+click; Find Uses; and Go to Symbol. */
public final class Navigation {
    private final Workbench bench;
    private final Questions questions;
    private final ObjectProperty<Optional<Uses>> uses = new SimpleObjectProperty<>(Optional.empty());
    private final DockedPane usesPane;

    private Navigation(Workbench bench) {
        this.bench = bench;
        questions = new Questions(bench);
        usesPane = bench.addPane("Uses", Dock.BOTTOM, () -> new UsesView(uses, bench.editors()));
        usesPane.listOnceShown();
    }

    public static void install(Workbench bench) {
        var navigation = new Navigation(bench);
        Editors editors = bench.editors();
        Commands commands = bench.commands();
        ObservableValue<Boolean> inSource = Questions.canAsk(bench);
        commands.add(
                        "Go to Definition",
                        editors.onActive(editor ->
                                navigation.goFrom(editor, editor.area().getCaretPosition())))
                .key("F12")
                .menu(MenuName.GO, 30)
                .editorMenu(10)
                .enabledWhen(inSource);
        commands.add(
                        "Find Uses",
                        editors.onActive(editor ->
                                navigation.findUses(editor, editor.area().getCaretPosition())))
                .key("Shift+F12")
                .menu(MenuName.GO, 30)
                .editorMenu(10)
                .enabledWhen(inSource);
        commands.add("Go to Symbol in File…", editors.onActive(navigation::pickInFile))
                .key("Shortcut+Shift+O")
                .menu(MenuName.GO, 30)
                .enabledWhen(inSource);
        commands.add("Go to Symbol in Project…", navigation::pickInProject)
                .key("Shortcut+T")
                .menu(MenuName.GO, 30)
                .enabledWhen(bench.projects().isOpen());
        editors.addFeature(editor -> {
            if (Questions.isSource(editor)) {
                new Links(bench, editor, offset -> navigation.goFrom(editor, offset)).attach();
            }
        });
        bench.projects().onClosing(() -> navigation.uses.set(Optional.empty()));
    }

    /** From a definition there is nowhere to go but to its uses. */
    private void goFrom(Editor editor, int offset) {
        questions.ask(editor, source -> Definition.at(source, offset), found -> {
            if (found.isEmpty()) {
                bench.dialogs().notice("There is no definition for the word at the caret.");
            } else if (found.get().isItself()) {
                findUses(editor, offset);
            } else {
                bench.editors().reveal(found.get().target());
            }
        });
    }

    private void findUses(Editor editor, int offset) {
        questions.ask(editor, source -> Uses.at(source, offset), found -> {
            if (found.isEmpty()) {
                bench.dialogs().notice("Put the caret on a name to find its uses.");
            } else {
                uses.set(found);
                usesPane.focus();
            }
        });
    }

    private void pickInFile(Editor editor) {
        questions.ask(
                editor,
                source -> items(Outline.of(source)),
                items -> bench.dialogs().pick("Go to a name in this file", items));
    }

    private void pickInProject() {
        bench.projects()
                .withFreshBuild(build -> Questions.work(
                        () -> items(Outline.of(build)),
                        items -> bench.dialogs().pick("Go to a name in the project", items)));
    }

    private List<QuickPick.Item> items(List<Outline.Entry> entries) {
        return entries.stream()
                .map(entry -> new QuickPick.Item(
                        entry.fullName(),
                        entry.span().file().name() + ":" + entry.span().line(),
                        entry.value(),
                        KindIcons.of(entry.kind()),
                        () -> bench.editors().reveal(entry.span())))
                .toList();
    }
}

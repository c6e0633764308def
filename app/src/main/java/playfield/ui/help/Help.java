package playfield.ui.help;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import playfield.assembler.finding.Finding;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.language.Questions;
import playfield.ui.widgets.Choice;

/** Installs the Help menu. */
public final class Help {
    private Help() {}

    public static void install(Workbench bench) {
        bench.commands()
                .add("Manual", () -> showManual(bench))
                .icon(MaterialDesignB.BOOK_OPEN_OUTLINE)
                .key("F1")
                .menu(MenuName.HELP, 10);
        bench.commands()
                .add(
                        "About Playfield",
                        () -> bench.dialogs()
                                .ask(
                                        "Playfield "
                                                + Objects.requireNonNullElse(
                                                        Help.class.getPackage().getImplementationVersion(), ""),
                                        "An IDE for Atari 8-bit programs, under the MIT licence.\nJava "
                                                + Runtime.version() + ", JavaFX " + System.getProperty("javafx.version")
                                                + ".",
                                        new Choice("Close", () -> {})))
                .menu(MenuName.HELP, 90);
    }

    private static void showManual(Workbench bench) {
        Optional<Topic> topic = bench.editors()
                .active()
                .getValue()
                .filter(Questions::isSource)
                .flatMap(editor -> topicAt(bench, editor));
        var manual = (ManualPage) bench.tabs().showPage("Manual", MaterialDesignB.BOOK_OPEN_OUTLINE, ManualPage::new);
        topic.ifPresent(manual::show);
    }

    private static Optional<Topic> topicAt(Workbench bench, Editor editor) {
        List<Finding> findings = bench.projects().build().getValue().stream()
                .flatMap(build -> build.findings().stream())
                .filter(finding -> finding.span() != null
                        && finding.span().file().id().equals(editor.id())
                        && finding.span().line() == editor.caretLine())
                .toList();
        return Topic.of(editor.line(editor.caretLine()), findings);
    }
}

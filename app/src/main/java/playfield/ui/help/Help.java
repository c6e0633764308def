package playfield.ui.help;

import java.util.Objects;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Choice;

/** Installs the Help menu. */
public final class Help {
    private Help() {}

    public static void install(Workbench bench) {
        bench.commands()
                .add(
                        "Manual",
                        () -> bench.tabs().showPage("Manual", MaterialDesignB.BOOK_OPEN_OUTLINE, ManualPage::new))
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
}

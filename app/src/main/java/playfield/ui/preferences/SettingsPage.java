package playfield.ui.preferences;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.scene.Node;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.themes.Theme;
import playfield.ui.frame.Commands;
import playfield.ui.frame.Editors;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Form;
import playfield.ui.widgets.Widgets;

/** The page of every feature's settings. A change takes effect at once. */
public final class SettingsPage {
    private SettingsPage() {}

    public static void install(Workbench bench) {
        Commands commands = bench.commands();
        IntegerProperty size = bench.editors().fontSize();
        commands.add(
                        "Settings",
                        () -> bench.tabs().showPage("Settings", MaterialDesignC.COG_OUTLINE, () -> page(bench)))
                .icon(MaterialDesignC.COG_OUTLINE)
                .key("Shortcut+Comma")
                .menu(MenuName.FILE, 50);
        commands.add("Zoom In", () -> size.set(size.get() + 1))
                .key("Shortcut+Equals", "Shortcut+Shift+Equals", "Shortcut+Plus", "Shortcut+Add")
                .menu(MenuName.VIEW, 40);
        commands.add("Zoom Out", () -> size.set(size.get() - 1))
                .key("Shortcut+Minus", "Shortcut+Subtract")
                .menu(MenuName.VIEW, 40);
        commands.add("Reset Zoom", () -> size.set(Editors.USUAL_FONT_SIZE))
                .key("Shortcut+0")
                .menu(MenuName.VIEW, 40);
        for (Theme theme : Theme.values()) {
            commands.add(name(theme) + " Theme", () -> bench.theme().set(theme))
                    .menu(MenuName.VIEW, 50)
                    .checkedWhen(bench.theme().isEqualTo(theme));
        }
        bench.editors()
                .addFeature(editor -> editor.view().addEventFilter(ScrollEvent.SCROLL, event -> {
                    if (event.isShortcutDown()) {
                        event.consume();
                        size.set(size.get() + (int) Math.signum(event.getDeltaY()));
                    }
                }));
        bench.addSettings("Appearance", form -> {
            form.choice("Theme", List.of(Theme.values()), SettingsPage::name, bench.theme());
            form.number("Editor font size", Editors.LEAST_FONT_SIZE, Editors.MOST_FONT_SIZE, size);
        });
    }

    private static String name(Theme theme) {
        return theme == Theme.DARK ? "Dark" : "Light";
    }

    private static Node page(Workbench bench) {
        var column = new VBox(Widgets.label("Settings", "page-title"));
        for (Map.Entry<String, Consumer<Form>> section : bench.settingsSections()) {
            var form = new Form();
            section.getValue().accept(form);
            column.getChildren().addAll(Widgets.label(section.getKey(), "heading", "section"), form);
        }
        column.getChildren().add(Widgets.paragraph("Kept in " + bench.folders().settingsFile(), "muted", "footnote"));
        return Widgets.page(column);
    }
}

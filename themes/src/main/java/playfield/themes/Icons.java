package playfield.themes;

import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;

/** Icons as glyphs of one font. Ikonli's own node loads that font 26 times over, which slows the launch. */
public final class Icons {
    private Icons() {}

    /** A node with the style class {@code icon}: colour it with {@code -fx-fill}, size it with {@code -fx-font-size}. */
    public static Text of(Ikon icon, String... styleClasses) {
        var glyph = new Text(Character.toString(icon.getCode()));
        glyph.getStyleClass().add("icon");
        glyph.getStyleClass().addAll(styleClasses);
        glyph.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        return glyph;
    }
}

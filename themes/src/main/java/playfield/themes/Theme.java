package playfield.themes;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Scene;

/** A theme: AtlantaFX's control styles under our own palette. */
public enum Theme {
    DARK(new PrimerDark().getUserAgentStylesheet()),
    LIGHT(new PrimerLight().getUserAgentStylesheet());

    /** With no compositor, a popup's shadow and round corners would be drawn on white. */
    private static final String OPAQUE = "opaque-popups";

    private final String controls;

    Theme(String controls) {
        this.controls = controls;
    }

    /** Styles a scene. Its root gets the style class {@code dark} or {@code light}, which picks the palette. */
    public void applyTo(Scene scene) {
        Application.setUserAgentStylesheet(controls);
        List<String> classes = scene.getRoot().getStyleClass();
        for (Theme theme : values()) {
            classes.remove(theme.id());
        }
        classes.add(id());
        if (!Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW) && !classes.contains(OPAQUE)) {
            classes.add(OPAQUE);
        }
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The address of one of this module's style sheets, such as {@code editor.css}. */
    public static String stylesheet(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}

package playfield.themes;

import java.net.URL;
import java.util.List;
import java.util.Objects;
import javafx.scene.text.Font;
import org.kordamp.ikonli.materialdesign2.MaterialDesignAIkonHandler;

/** The fonts that the style sheets name. */
public final class Fonts {
    public static final String CODE = "JetBrains Mono";

    private static final List<String> FILES = List.of(
            "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf",
            "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf",
            "/com/formdev/flatlaf/fonts/inter/Inter-Italic.otf",
            "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Regular.ttf",
            "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Bold.ttf",
            "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Italic.ttf");

    private static boolean loaded;

    private Fonts() {}

    /** Registers the fonts with JavaFX. Call it before the first scene is styled. */
    public static synchronized void load() {
        if (!loaded) {
            for (String file : FILES) {
                load(Objects.requireNonNull(Fonts.class.getResource(file), file));
            }
            load(new MaterialDesignAIkonHandler().getFontResource());
            loaded = true;
        }
    }

    private static void load(URL file) {
        Font.loadFont(file.toExternalForm(), -1);
    }
}

package playfield.ui.widgets;

import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** The assembler's sentences, in which whatever stands between backquotes is code. */
public final class Prose {
    private Prose() {}

    public static TextFlow flow(String text, String... styleClasses) {
        var flow = new TextFlow();
        String[] pieces = text.split("`", -1);
        for (int i = 0; i < pieces.length; i++) {
            flow.getChildren().add(Widgets.styled(new Text(pieces[i]), i % 2 == 1 ? "prose-code" : "prose-text"));
        }
        return Widgets.styled(flow, styleClasses);
    }

    /** For a control that has one font. */
    public static String plain(String text) {
        return text.replace("`", "");
    }
}

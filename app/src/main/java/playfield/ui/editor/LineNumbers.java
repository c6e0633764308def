package playfield.ui.editor;

import javafx.scene.text.Text;
import playfield.ui.widgets.Widgets;

/** The gutter's column of line numbers. */
public final class LineNumbers implements GutterColumn {
    private final Editor editor;

    private LineNumbers(Editor editor) {
        this.editor = editor;
    }

    public static void install(Editor editor) {
        editor.addGutterColumn(100, new LineNumbers(editor));
    }

    @Override
    public double width() {
        return Math.max(3, Integer.toString(editor.lineCount()).length()) * 0.9 + 0.6;
    }

    @Override
    public GutterCell newCell() {
        Text number = Widgets.styled(new Text(), "line-number");
        return new GutterCell(number, line -> number.setText(Integer.toString(line)));
    }
}

package playfield.ui.widgets;

/** A button of a question, a notice or a banner. */
public record Choice(String label, Runnable action) {
    public static final Choice CANCEL = new Choice("Cancel", () -> {});
}

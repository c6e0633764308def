package playfield.ui.editor;

/** A few words shown after the end of a line. They are no part of the text. */
public record Remark(String text, String styleClass) {}

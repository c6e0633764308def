/**
 * The text editor and the hooks by which features install themselves on it. It knows no language and no feature.
 * Lines count from 1, as in a Build, and columns from 0; the paragraphs of the RichTextFX area count from 0.
 */
package playfield.ui.editor;

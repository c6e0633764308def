/** Controls and helpers that any pane may use. They know nothing of projects or machines. */
package playfield.ui.widgets;

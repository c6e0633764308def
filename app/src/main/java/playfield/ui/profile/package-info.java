/** The Profile pane and the stopwatch. */
package playfield.ui.profile;

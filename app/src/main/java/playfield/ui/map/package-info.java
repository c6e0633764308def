/** The Memory map pane: a picture that zooms, the zero page as a grid, a table, and the reasons for what is selected. */
package playfield.ui.map;

/** Find and replace, in one file and in the project. */
package playfield.ui.search;

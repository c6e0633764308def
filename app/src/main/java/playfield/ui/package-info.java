/** The window's entry point, and the list of its features. Each feature has a package below this one. */
package playfield.ui;

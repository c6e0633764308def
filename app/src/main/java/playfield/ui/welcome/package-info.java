/** The ways into a project: the welcome page with the examples, New Project, and the recent projects. */
package playfield.ui.welcome;

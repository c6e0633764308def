/** What the IDE remembers between runs: the user's settings, and the state of each project. No JavaFX. */
package playfield.settings;

/** What comes back after a restart: the window's place, the project and its tabs. And the log of unexpected faults. */
package playfield.ui.session;

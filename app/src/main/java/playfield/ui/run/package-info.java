/** Running from the window: the session as observable values, the run commands, the choice of machine and its files. */
package playfield.ui.run;

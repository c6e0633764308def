/** Running a program from start to end with no window. */
package playfield.workspace.batch;

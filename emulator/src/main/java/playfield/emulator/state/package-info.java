/** One way for a part to list its state, which gives both quick snapshots and save-state files. */
package playfield.emulator.state;

/** The CPU's view of memory: a page table over one array, and the count of its own cycles. */
package playfield.emulator.bus;

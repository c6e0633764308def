package playfield.emulator.machine;

/** What chooses the memory that a machine shows. */
public interface Switches {
    /** The levels on the port that chooses ROMs and Banks. A line that leads nowhere reads as high. */
    int memoryPort();

    /** The Bank that a cartridge shows in its switched half, or -1. */
    int cartridgeBank();
}

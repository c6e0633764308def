package playfield.workspace.history;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Target;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Switches;

/**
 * What decides, at one moment, which bytes an address means.
 *
 * @param phase the running Phase's number, or -1 if the program keeps none
 * @param portB the Atari's PORTB, or -1 on another machine
 * @param cartridgeBank the Bank that a cartridge shows at $8000, or -1
 */
public record Mapping(int phase, int portB, int cartridgeBank) {
    /** Nothing is known to be switched, as when no machine runs. */
    public static final Mapping NONE = new Mapping(-1, -1, -1);

    /** The bytes of RAM in a 130XE. */
    public static final int CELLS = 0x20000;

    private static final int EXTENDED = 0x4000;
    private static final int OS_ON = 0x01;
    private static final int CPU_SEES_MAIN = 0x10;
    private static final int ANTIC_SEES_MAIN = 0x20;

    /** Whether the OS ROM lies over an address while it is switched in. */
    public static boolean isUnderOs(int address) {
        return address >= 0xC000 && (address < 0xD000 || address >= 0xD800);
    }

    /** Each way in which PORTB shows RAM: under the OS and in each Bank. */
    public static List<Mapping> ofAllRam(int phase) {
        return IntStream.of(0xFE, 0xE3, 0xE7, 0xEB, 0xEF)
                .mapToObj(portB -> new Mapping(phase, portB, -1))
                .toList();
    }

    public boolean isAtari() {
        return portB >= 0;
    }

    public boolean showsOs() {
        return (portB & OS_ON) != 0;
    }

    /** Which byte of RAM lies at an address, from 0 up to {@link #CELLS}. Main memory's are their addresses. */
    public int cellOf(int address) {
        return (portB & CPU_SEES_MAIN) == 0 && (address & -EXTENDED) == EXTENDED
                ? Target.MEMORY_SIZE + (portB >> 2 & 3) * EXTENDED + address - EXTENDED
                : address;
    }

    /** The same moment as ANTIC sees it, which may be in another Bank. */
    public Mapping ofAntic() {
        return new Mapping(phase, (portB & ~CPU_SEES_MAIN) | (portB & ANTIC_SEES_MAIN) >> 1, cartridgeBank);
    }

    /** Reads a machine's, and makes a new object only when it has changed. */
    public static final class Reader {
        private final Machine machine;
        private final @Nullable Switches switches;
        private final int phaseAddress;

        private Mapping last = NONE;

        /** @param phaseAddress where the program keeps the running Phase's number */
        public Reader(Machine machine, OptionalInt phaseAddress) {
            this.machine = machine;
            this.phaseAddress = phaseAddress.orElse(-1);
            switches = machine.switches().orElse(null);
        }

        public Mapping read() {
            int phase = phaseAddress < 0 ? -1 : machine.peek(phaseAddress);
            int portB = switches == null ? -1 : switches.memoryPort();
            int bank = switches == null ? -1 : switches.cartridgeBank();
            if (phase != last.phase || portB != last.portB || bank != last.cartridgeBank) {
                last = new Mapping(phase, portB, bank);
            }
            return last;
        }
    }
}

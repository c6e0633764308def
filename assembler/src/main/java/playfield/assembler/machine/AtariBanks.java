package playfield.assembler.machine;

/** Which state an Atari's hardware shows in a Window. */
public final class AtariBanks {
    private static final int EXTENDED = 0x4000;
    private static final int OS_ROM = 0xC000;
    private static final int CPU_SEES_MAIN = 0x10;

    private AtariBanks() {}

    /**
     * The Bank of a {@code Location}: the state shown at an address, or {@link Window#NO_STATE} where that is the
     * ordinary memory.
     *
     * @param cartridgeBank the Bank that a cartridge shows at $8000
     */
    public static int shownAt(Banking banking, int address, int portb, int cartridgeBank) {
        int index = banking.windowAt(address);
        if (index < 0) {
            return Window.NO_STATE;
        }
        Window window = banking.windows().get(index);
        int state = Window.NO_STATE;
        if (window.holds(EXTENDED) && (portb & CPU_SEES_MAIN) == 0) {
            state = bank(window, (portb >> 2) & 3);
        } else if (window.holds(OS_ROM) && (portb & 1) == 0) {
            state = window.state("ram");
        } else if (window.holds(Board.SWITCHED.first())) {
            state = bank(window, cartridgeBank);
        }
        return state == window.base() ? Window.NO_STATE : state;
    }

    private static int bank(Window window, int bank) {
        for (Window.View view : window.views()) {
            if (view.isBanks() && bank >= 0 && bank < view.count()) {
                return view.first() + bank;
            }
        }
        return Window.NO_STATE;
    }
}

package playfield.emulator.pokey;

import java.util.List;

/**
 * POKEY's registers as they were last written, and what its read registers give, for a debugger.
 *
 * @param pots POT0 to POT7
 */
public record PokeyState(
        List<Channel> channels,
        int audctl,
        int skctl,
        int irqen,
        int irqst,
        int skstat,
        int kbcode,
        int serin,
        int random,
        int allpot,
        List<Integer> pots) {
    /**
     * A timer and its sound channel.
     *
     * @param period machine cycles between reloads, which a joined pair shares; a square wave's period is twice this
     */
    public record Channel(int audf, int audc, int period) {}
}

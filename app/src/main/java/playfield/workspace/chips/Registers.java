package playfield.workspace.chips;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import playfield.emulator.antic.AnticState;
import playfield.emulator.gtia.GtiaState;

/** The addresses of the registers that shape the picture. */
public final class Registers {
    public static final int HPOSP0 = 0xD000;
    public static final int HPOSM0 = 0xD004;
    public static final int SIZEP0 = 0xD008;
    public static final int SIZEM = 0xD00C;
    public static final int GRAFP0 = 0xD00D;
    public static final int GRAFM = 0xD011;
    public static final int COLPM0 = 0xD012;
    public static final int COLPF0 = 0xD016;
    public static final int COLPF1 = 0xD017;
    public static final int COLPF2 = 0xD018;
    public static final int COLPF3 = 0xD019;
    public static final int COLBK = 0xD01A;
    public static final int PRIOR = 0xD01B;
    public static final int VDELAY = 0xD01C;
    public static final int GRACTL = 0xD01D;
    public static final int DMACTL = 0xD400;
    public static final int CHACTL = 0xD401;
    public static final int DLISTL = 0xD402;
    public static final int HSCROL = 0xD404;
    public static final int VSCROL = 0xD405;
    public static final int PMBASE = 0xD407;
    public static final int CHBASE = 0xD409;
    public static final int WSYNC = 0xD40A;
    public static final int NMIEN = 0xD40E;

    private static final int PCOLR0 = 0x02C0;
    private static final Map<Integer, Shadow> SHADOWS = Map.of(
            PRIOR, new Shadow("GPRIOR", 0x026F),
            DMACTL, new Shadow("SDMCTL", 0x022F),
            CHACTL, new Shadow("CHACT", 0x02F3),
            DLISTL, new Shadow("SDLSTL", 0x0230),
            CHBASE, new Shadow("CHBAS", 0x02F4));

    /** A byte of RAM that the OS copies to a register in each vertical blank. */
    public record Shadow(String name, int address) {}

    private Registers() {}

    public static boolean isColour(int register) {
        return register >= COLPM0 && register <= COLBK;
    }

    static Optional<Shadow> shadowOf(int register) {
        if (isColour(register)) {
            String name = register < COLPF0 ? "PCOLR" + (register - COLPM0) : "COLOR" + (register - COLPF0);
            return Optional.of(new Shadow(name, PCOLR0 + register - COLPM0));
        }
        return Optional.ofNullable(SHADOWS.get(register));
    }

    /** What each of them holds, by address. */
    public static Map<Integer, Integer> valuesIn(AnticState antic, GtiaState gtia) {
        Map<Integer, Integer> values = new HashMap<>(Map.of(
                DMACTL, antic.dmactl(),
                CHACTL, antic.chactl(),
                HSCROL, antic.hscrol(),
                VSCROL, antic.vscrol(),
                PMBASE, antic.pmbase(),
                CHBASE, antic.chbase(),
                NMIEN, antic.nmien(),
                PRIOR, gtia.prior(),
                VDELAY, gtia.vdelay(),
                GRACTL, gtia.gractl()));
        for (int n = 0; n < gtia.players().size(); n++) {
            GtiaState.Sprite player = gtia.players().get(n);
            GtiaState.Sprite missile = gtia.missiles().get(n);
            values.put(HPOSP0 + n, player.position());
            values.put(SIZEP0 + n, player.size());
            values.put(GRAFP0 + n, player.graphics());
            values.put(HPOSM0 + n, missile.position());
            values.merge(SIZEM, missile.size() << (2 * n), Integer::sum);
            values.merge(GRAFM, missile.graphics() << (2 * n), Integer::sum);
        }
        for (int n = 0; n < gtia.colours().size(); n++) {
            values.put(COLPM0 + n, gtia.colours().get(n));
        }
        return Map.copyOf(values);
    }
}

package playfield.workspace.chips;

import java.util.List;
import java.util.Optional;

/** A chip, with the names that its registers have when written. They repeat through its page. */
public enum Chip {
    ANTIC(0xD400, "DMACTL CHACTL DLISTL DLISTH HSCROL VSCROL - PMBASE - CHBASE WSYNC - - - NMIEN NMIRES"),
    GTIA(
            0xD000,
            "HPOSP0 HPOSP1 HPOSP2 HPOSP3 HPOSM0 HPOSM1 HPOSM2 HPOSM3 SIZEP0 SIZEP1 SIZEP2 SIZEP3 SIZEM"
                    + " GRAFP0 GRAFP1 GRAFP2 GRAFP3 GRAFM COLPM0 COLPM1 COLPM2 COLPM3 COLPF0 COLPF1 COLPF2 COLPF3"
                    + " COLBK PRIOR VDELAY GRACTL HITCLR CONSOL"),
    POKEY(0xD200, "AUDF1 AUDC1 AUDF2 AUDC2 AUDF3 AUDC3 AUDF4 AUDC4 AUDCTL STIMER SKRES POTGO - SEROUT IRQEN SKCTL"),
    PIA(0xD300, "PORTA PORTB PACTL PBCTL");

    private static final String UNUSED = "-";

    private final int base;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> names;

    Chip(int base, String names) {
        this.base = base;
        this.names = List.of(names.split(" ", -1));
    }

    /** The chip whose page holds an address. */
    public static Optional<Chip> at(int address) {
        return switch (address >> 8) {
            case 0xD0 -> Optional.of(GTIA);
            case 0xD2 -> Optional.of(POKEY);
            case 0xD3 -> Optional.of(PIA);
            case 0xD4 -> Optional.of(ANTIC);
            default -> Optional.empty();
        };
    }

    /** The usual address of the register that an address reaches; any other address as it is. */
    public static int register(int address) {
        return at(address).map(chip -> chip.base + address % chip.names.size()).orElse(address);
    }

    /** The name of the register that a write to an address reaches. */
    public static Optional<String> nameAt(int address) {
        return at(address)
                .map(chip -> chip.names.get(address % chip.names.size()))
                .filter(name -> !name.equals(UNUSED));
    }
}

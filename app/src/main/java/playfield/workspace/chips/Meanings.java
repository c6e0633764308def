package playfield.workspace.chips;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.source.Notation;
import playfield.emulator.antic.Mode;

/** Values of the video chips in words. */
public final class Meanings {
    private static final List<String> MODES = List.of(
            "",
            "",
            "text",
            "text with descenders",
            "5-colour text",
            "tall 5-colour text",
            "wide text",
            "wide, tall text",
            "4-colour bitmap, 40 wide",
            "2-colour bitmap, 80 wide",
            "4-colour bitmap, 80 wide",
            "2-colour bitmap, 160 wide",
            "2-colour bitmap, 160 wide",
            "4-colour bitmap, 160 wide",
            "4-colour bitmap, 160 wide",
            "high-resolution bitmap");
    private static final List<String> GTIA_MODES = List.of("", "16 luminances", "9 colours", "16 hues");

    private Meanings() {}

    /** What a display-list instruction does, without its options. */
    public static String instruction(int instruction) {
        int mode = Mode.of(instruction);
        if (mode == 0) {
            return Notation.count(Mode.height(instruction), "blank line");
        }
        if (mode == Mode.JUMP) {
            return (instruction & Mode.LOAD) != 0 ? "Jump and wait for the vertical blank" : "Jump";
        }
        return "Mode " + Integer.toHexString(mode).toUpperCase(Locale.ROOT) + ", " + MODES.get(mode);
    }

    /** A display-list instruction's options, such as {@code LMS DLI}. */
    public static String options(int instruction) {
        return Stream.of(
                        Mode.hasPlayfield(instruction) && (instruction & Mode.LOAD) != 0 ? "LMS" : "",
                        Mode.scrollsHorizontally(instruction) ? "HSCROL" : "",
                        Mode.scrollsVertically(instruction) ? "VSCROL" : "",
                        (instruction & Mode.INTERRUPT) != 0 ? "DLI" : "")
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    public static String colour(int value) {
        return "hue " + (value >> 4) + ", luminance " + (value & 0xE);
    }

    public static String prior(int value) {
        String order =
                switch (value & 0xF) {
                    case 0 -> "no priority: colours mix";
                    case 1 -> "players over playfields";
                    case 2 -> "P0 P1, playfields, P2 P3";
                    case 4 -> "playfields over players";
                    case 8 -> "PF0 PF1, players, PF2 PF3";
                    default -> "priorities conflict: black where they meet";
                };
        return join(order, bits(value >> 4, "", "fifth player", "multicolour players"), GTIA_MODES.get(value >> 6));
    }

    /** The names of the bits that are set, from bit 0 up; an empty name is left out. */
    static String bits(int value, String ifNone, String... names) {
        List<String> set = new ArrayList<>();
        for (int bit = 0; bit < names.length; bit++) {
            if ((value >> bit & 1) != 0 && !names[bit].isEmpty()) {
                set.add(names[bit]);
            }
        }
        return set.isEmpty() ? ifNone : String.join(", ", set);
    }

    /** The parts that are not empty, with commas between. */
    public static String join(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }
}

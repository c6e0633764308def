package playfield.assembler.generate;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.result.Bytes;

/** The {@code image} generator: a PNG as a font, a bitmap or players, placed where ANTIC can use it. */
final class Graphics {
    static final Map<String, Option> OPTIONS = Map.of(
            "font", Option.FLAG,
            "bitmap", Option.FLAG,
            "players", Option.FLAG,
            "mode", Option.NUMBER,
            "gtia", Option.FLAG,
            "height", Option.NUMBER,
            "scale", Option.NUMBER,
            "packed", Option.FLAG,
            "colours", Option.TEXT);

    /** The options that only some kinds take. */
    private static final Map<String, List<String>> KINDS =
            Map.of("font", List.of("mode"), "bitmap", List.of("mode", "gtia", "packed"), "players", List.of("height"));

    private static final Set<Integer> FOUR_COLOUR_MODES = Set.of(4, 5, 8, 10, 13, 14);
    private static final int GLYPH_HEIGHT = 8;

    /** ANTIC's count of screen memory wraps within so many bytes. */
    private static final int SCREEN_BLOCK = 4096;

    private final Picture picture;
    private final String name;
    private final Map<String, Object> options;
    private final ModuleText text;

    private Graphics(Picture picture, String name, Map<String, Object> options, ModuleText text) {
        this.picture = picture;
        this.name = name;
        this.options = new HashMap<>(options);
        this.text = text;
    }

    static void write(Bytes png, String name, Map<String, Object> options, ModuleText text) {
        String kind = kind(options);
        var graphics = new Graphics(Picture.read(png), name, options, text);
        switch (kind) {
            case "font" -> graphics.font();
            case "bitmap" -> graphics.bitmap();
            default -> graphics.players();
        }
        text.endSection();
    }

    private static String kind(Map<String, Object> options) {
        List<String> kinds =
                options.keySet().stream().filter(KINDS::containsKey).toList();
        if (kinds.size() != 1) {
            throw badArgument("`image` takes one of `font`, `bitmap` and `players`");
        }
        List<String> own = requireNonNull(KINDS.get(kinds.get(0)));
        for (String option : options.keySet()) {
            if (!own.contains(option) && KINDS.values().stream().anyMatch(other -> other.contains(option))) {
                throw badArgument("`" + option + "` does not go with `" + kinds.get(0) + "`");
            }
        }
        return kinds.get(0);
    }

    private void font() {
        int mode = number("mode", 2, 2, 7);
        byte[] glyphs = cells(rows(FOUR_COLOUR_MODES.contains(mode) ? 2 : 1), GLYPH_HEIGHT);
        options.putIfAbsent("align", mode >= 6 ? 512L : 1024L);
        text.section(name, options);
        text.constant(name + "Count", glyphs.length / GLYPH_HEIGHT);
        text.bytes(glyphs);
    }

    private void players() {
        int height = number("height", picture.height, 1, picture.height);
        byte[] shapes = cells(rows(1), height);
        text.section(name, options);
        text.constant(name + "Count", shapes.length / height);
        text.constant(name + "Height", height);
        text.bytes(shapes);
    }

    private void bitmap() {
        int mode = number("mode", 0, 8, 15);
        boolean isGtia = options.containsKey("gtia");
        if (isGtia && mode != 15) {
            throw badArgument("`gtia` goes with `mode = 15`");
        }
        byte[][] rows = rows(isGtia ? 4 : FOUR_COLOUR_MODES.contains(mode) ? 2 : 1);
        int width = rows[0].length;
        boolean isPacked = options.containsKey("packed") || width > SCREEN_BLOCK;
        int rowsInPart = isPacked ? rows.length : Math.min(rows.length, SCREEN_BLOCK / width);
        if (!isPacked) {
            keepRowsInBlocks(rowsInPart < rows.length);
        }
        text.section(name, options);
        text.constant(name + "Width", width);
        text.constant(name + "Height", rows.length);
        text.constant(name + "PartHeight", rowsInPart);
        for (int y = 0; y < rows.length; y++) {
            if (y > 0 && y % rowsInPart == 0) {
                text.bytes(new byte[SCREEN_BLOCK - rowsInPart * width]);
                text.label(name + "Part" + (y / rowsInPart + 1));
            }
            text.bytes(rows[y]);
        }
    }

    /** The call's own `align` and `within` may ask for more than ANTIC does, and never for less. */
    private void keepRowsInBlocks(boolean hasParts) {
        String option = hasParts ? "align" : "within";
        long own = options.get(option) instanceof Long given ? given : SCREEN_BLOCK;
        if (hasParts && own > 0 && SCREEN_BLOCK % own == 0) {
            own = SCREEN_BLOCK;
        } else if (hasParts ? own % SCREEN_BLOCK != 0 : own > 0 && SCREEN_BLOCK % own != 0) {
            throw badArgument("with `" + option + " = " + own
                    + "` a row could cross a 4 KB boundary; leave it out, or add `packed`");
        }
        options.put(option, own);
    }

    /** The picture's rows, with so many bits to a pixel and the leftmost pixel in the highest. */
    private byte[][] rows(int bits) {
        int scale = number("scale", 1, 1, 16);
        int pixelsInByte = Byte.SIZE / bits * scale;
        if (picture.width % pixelsInByte != 0) {
            throw Picture.bad("the picture is " + picture.width + " pixels wide, which is no multiple of the "
                    + pixelsInByte + " that make a byte");
        }
        int width = picture.width / pixelsInByte;
        if (width * picture.height > ModuleText.MAX_SECTION_SIZE) {
            throw ModuleText.tooLarge((long) width * picture.height);
        }
        int[] numbers = options.get("colours") instanceof String list
                ? picture.numbered(colours(list, 1 << bits))
                : picture.numbered(1 << bits);
        byte[][] rows = new byte[picture.height][width];
        for (int i = 0; i < numbers.length; i++) {
            int x = i % picture.width;
            byte[] row = rows[i / picture.width];
            if (x % scale == 0) {
                row[x / pixelsInByte] = (byte) (row[x / pixelsInByte] << bits | numbers[i]);
            } else if (numbers[i] != numbers[i - 1]) {
                throw Picture.bad("with `scale = " + scale + "` the pixel at x " + x + ", y " + i / picture.width
                        + " must be like the one to its left");
            }
        }
        return rows;
    }

    /** Cuts rows into cells one byte wide, and gives them in reading order. */
    private static byte[] cells(byte[][] rows, int height) {
        if (rows.length % height != 0) {
            throw Picture.bad("the picture is " + rows.length + " pixels high, which is no multiple of " + height);
        }
        int width = rows[0].length;
        byte[] cells = new byte[rows.length * width];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < width; x++) {
                cells[(y / height * width + x) * height + y % height] = rows[y][x];
            }
        }
        return cells;
    }

    private static List<Integer> colours(String list, int most) {
        List<String> words = List.of(list.strip().split("[\\s,]+", -1));
        if (words.size() > most || !words.stream().allMatch(word -> word.matches("#?\\p{XDigit}{6}"))) {
            throw badArgument("`colours` lists at most " + most + " colours here, as in \"#000000 #FF8000\"");
        }
        return words.stream()
                .map(word -> Integer.parseInt(word.replace("#", ""), 16))
                .toList();
    }

    private int number(String option, int otherwise, int least, int most) {
        long value = options.get(option) instanceof Long given ? given : otherwise;
        if (value < least || value > most) {
            throw badArgument("this image needs a `" + option + "` from " + least + " to " + most);
        }
        return (int) value;
    }

    private static Refusal badArgument(String message) {
        return new Refusal(Code.BAD_GENERATOR_ARGUMENT, message);
    }
}

package playfield.assembler.generate;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.result.Bytes;

/** A PNG's pixels, and the number that each colour stands for. */
final class Picture {
    private static final int MAX_PIXELS = 1 << 20;
    private static final int CLEAR = -1;

    final int width;
    final int height;

    /** RGB as the file has it, with no gamma or profile applied, or {@link #CLEAR}. */
    private final int[] colours;

    /** Each pixel's place in the file's palette, if it has one. */
    private final int @Nullable [] indices;

    private Picture(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        Raster raster = image.getRaster();
        colours = new int[width * height];
        if (image.getColorModel() instanceof IndexColorModel palette) {
            int[] places = raster.getSamples(0, 0, width, height, 0, new int[colours.length]);
            Arrays.setAll(
                    colours, i -> palette.getAlpha(places[i]) < 0x80 ? CLEAR : palette.getRGB(places[i]) & 0xFFFFFF);
            indices = places;
        } else {
            int[] samples = new int[raster.getNumBands()];
            int shift = raster.getSampleModel().getSampleSize(0) - Byte.SIZE;
            Arrays.setAll(colours, i -> colour(raster.getPixel(i % width, i / width, samples), shift));
            indices = null;
        }
    }

    /** From grey or from red, green and blue, either with or without alpha. */
    private static int colour(int[] samples, int shift) {
        if (samples.length % 2 == 0 && samples[samples.length - 1] >> shift < 0x80) {
            return CLEAR;
        }
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
            rgb = rgb << Byte.SIZE | samples[samples.length < 3 ? 0 : channel] >> shift;
        }
        return rgb;
    }

    static Picture read(Bytes png) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png.toArray()))) {
            reader.setInput(in, true, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                throw new Refusal(
                        Code.BEYOND_LIMIT,
                        "a picture has at most " + MAX_PIXELS + " pixels, and this is " + reader.getWidth(0) + " by "
                                + reader.getHeight(0));
            }
            return new Picture(reader.read(0));
        } catch (IOException e) {
            throw bad("the file is no PNG, or is damaged");
        } finally {
            reader.dispose();
        }
    }

    /**
     * Each pixel's number, row by row. A palette's own numbers are kept if they fit. Otherwise the colours in use are
     * counted from 0: the transparent one first, and then in the palette's order or from dark to light.
     */
    int[] numbered(int count) {
        if (indices != null && Arrays.stream(indices).allMatch(index -> index < count)) {
            return indices;
        }
        Map<Integer, Integer> ranks = new HashMap<>();
        for (int i = 0; i < colours.length; i++) {
            ranks.putIfAbsent(
                    colours[i], colours[i] == CLEAR ? CLEAR : indices != null ? indices[i] : light(colours[i]));
            if (ranks.size() > count) {
                throw bad("only " + count + " colours fit, and " + describe(i) + " is one more");
            }
        }
        return numbered(ranks.keySet().stream()
                .sorted(Comparator.comparing((Integer colour) -> ranks.get(colour))
                        .thenComparing(colour -> colour))
                .toList());
    }

    /** Each pixel's place in a list of colours; a transparent one is 0. */
    int[] numbered(List<Integer> order) {
        int[] numbers = new int[colours.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = colours[i] == CLEAR ? 0 : order.indexOf(colours[i]);
            if (numbers[i] < 0) {
                throw bad(describe(i) + " is not among the `colours`");
            }
        }
        return numbers;
    }

    private static int light(int rgb) {
        return 299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF);
    }

    private String describe(int pixel) {
        String colour = colours[pixel] == CLEAR ? "transparency" : "#%06X".formatted(colours[pixel]);
        return colour + " at x " + pixel % width + ", y " + pixel / width;
    }

    static Refusal bad(String message) {
        return new Refusal(Code.BAD_IMAGE, message);
    }
}

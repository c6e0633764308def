package playfield.assembler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.result.Build;

class GraphicsTest {
    @TempDir
    Path folder;

    private Build build(BufferedImage image, String options) throws IOException {
        ImageIO.write(image, "png", folder.resolve("art.png").toFile());
        Files.writeString(folder.resolve("main.ngp"), "modules { image( \"art.png\", " + options + " ) }");
        return new Assembler().build(BuildRequest.of(folder));
    }

    private String result(BufferedImage image, String options) throws IOException {
        Build build = build(image, options);
        return build.succeeded()
                ? build.outputs().get(0).bytes().toString()
                : build.findings().get(0).message();
    }

    /** The digit n stands for a grey of n times $33, and a dot for transparency. */
    private static BufferedImage drawn(int type, String... rows) {
        var image = new BufferedImage(rows[0].length(), rows.length, type);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char pixel = rows[y].charAt(x);
                image.setRGB(x, y, pixel == '.' ? 0xFFFFFF : 0xFF000000 | (pixel - '0') * 0x333333);
            }
        }
        return image;
    }

    private static BufferedImage drawn(String... rows) {
        return drawn(BufferedImage.TYPE_INT_ARGB, rows);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_INDEXED
            })
    void coloursCountFromDarkToLightInEveryKindOfPng(int type) throws IOException {
        assertThat(result(drawn(type, "0135", "5310"), "bitmap, mode = $E")).isEqualTo("1B E4");
    }

    @Test
    void aPaletteOrAListOfColoursOutranksLightness() throws IOException {
        byte[] levels = {-1, 0};
        var image = new BufferedImage(
                8, 1, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(1, 2, levels, levels, levels));
        image.getRaster().setSample(0, 0, 0, 1);
        assertThat(result(image, "players")).isEqualTo("80");
        assertThat(result(image, "players, colours = \"#000000 #ffffff\"")).isEqualTo("7F");
    }

    @Test
    void glyphsAndShapesComeInReadingOrder() throws IOException {
        assertThat(result(
                        drawn("0..............0", "00............00", "000..........000", "0000........0000"),
                        "players, height = 2"))
                .isEqualTo("80 C0 01 03 E0 F0 07 0F");
        BufferedImage font = drawn(Collections.nCopies(8, "1100000000000022").toArray(String[]::new));
        assertThat(result(font, "font, mode = 4, scale = 2")).isEqualTo(("40 ".repeat(8) + "02 ".repeat(8)).strip());
        assertThat(result(drawn("0123"), "bitmap, mode = 15, gtia")).isEqualTo("01 23");
    }

    @Test
    void noRowOfALargeBitmapCrossesFourKilobytes() throws IOException {
        var screen = new BufferedImage(320, 192, BufferedImage.TYPE_INT_RGB);
        screen.setRGB(0, 102, 0xFFFFFF);
        Build build = build(screen, "bitmap, mode = 15");
        assertThat(build.outputs().get(0).bytes().get(4096)).isEqualTo(0x80);
        assertThat(build.files().get(1).text()).contains("align 4096", "artPartHeight = 102", ".export artPart2");
        assertThat(build(screen, "bitmap, mode = 15, align = 256")
                        .files()
                        .get(1)
                        .text())
                .contains("align 4096");
        assertThat(result(drawn("00000000"), "bitmap, mode = 15, within = 8192"))
                .contains("4 KB boundary");
        assertThat(build(screen, "bitmap, mode = 15, packed")
                        .outputs()
                        .get(0)
                        .bytes()
                        .size())
                .isEqualTo(7680);
    }

    @Test
    void aFaultSaysWhereItIs() throws IOException {
        assertThat(result(drawn("00001120"), "players")).contains("2 colours", "#666666 at x 6, y 0");
        assertThat(result(drawn("000"), "players")).contains("3 pixels wide");
        assertThat(result(drawn("00000000"), "font")).contains("1 pixels high");
        assertThat(result(drawn("00010000"), "bitmap, mode = 14, scale = 2")).contains("x 3, y 0");
        assertThat(result(drawn("00000000"), "bitmap")).contains("`mode` from 8 to 15");
        assertThat(result(new BufferedImage(2048, 1024, BufferedImage.TYPE_BYTE_BINARY), "font"))
                .contains("at most");
    }
}

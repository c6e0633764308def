package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Documented.EOL;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Optional;

/** The floating-point pack, with BigDecimals in and out. A result is empty when the pack reports an error. */
record MathPack(Computer computer) {
    static final int AFP = 0xD800;
    static final int FASC = 0xD8E6;
    static final int IFP = 0xD9AA;
    static final int FPI = 0xD9D2;
    static final int FSUB = 0xDA60;
    static final int FADD = 0xDA66;
    static final int FMUL = 0xDADB;
    static final int FDIV = 0xDB28;
    static final int PLYEVL = 0xDD40;
    static final int EXP = 0xDDC0;
    static final int EXP10 = 0xDDCC;
    static final int LOG = 0xDECD;
    static final int LOG10 = 0xDED1;
    static final int FR0 = 0xD4;
    static final int FR1 = 0xE0;
    static final int CIX = 0xF2;
    static final int INBUFF = 0xF3;

    /** The nearest number of five pairs of digits: zero below 1E-98, and none from 1E98 up. */
    static Optional<BigDecimal> nearest(BigDecimal exact) {
        BigDecimal rounded = exact.setScale(8 - 2 * pairsBeforePoint(exact), RoundingMode.HALF_UP);
        if (pairsBeforePoint(exact) < -49) {
            return Optional.of(BigDecimal.ZERO);
        }
        return pairsBeforePoint(rounded) > 48 ? Optional.empty() : Optional.of(rounded.stripTrailingZeros());
    }

    /** The power of 100 of the leading pair of digits. */
    private static int pairsBeforePoint(BigDecimal number) {
        return number.signum() == 0 ? 0 : Math.floorDiv(number.precision() - number.scale() - 1, 2);
    }

    void store(int address, BigDecimal number) {
        int power = pairsBeforePoint(number);
        int first = number.signum() == 0 ? 0 : 64 + power + (number.signum() < 0 ? 128 : 0);
        long digits = number.abs().scaleByPowerOfTen(8 - 2 * power).longValueExact();
        computer.pokeHex(address, "%02X%010d".formatted(first, digits));
    }

    Optional<BigDecimal> run(int routine, int a, int x, int y) {
        computer.call(routine, a, x, y);
        assertThat(computer.atari.register("p") & 0x08).as("decimal flag").isZero();
        if (computer.carry()) {
            return Optional.empty();
        }
        int first = computer.peek(FR0);
        assertThat(first == 0).as("normalised").isEqualTo(computer.peek(FR0 + 1) == 0);
        BigDecimal size = new BigDecimal(HexFormat.of().formatHex(computer.bytes(FR0 + 1, 5)))
                .scaleByPowerOfTen(2 * ((first & 0x7F) - 64) - 8);
        return Optional.of((first < 128 ? size : size.negate()).stripTrailingZeros());
    }

    Optional<BigDecimal> apply(int routine, BigDecimal operand) {
        store(FR0, operand);
        return run(routine, 0, 0, 0);
    }

    Optional<BigDecimal> apply(int routine, BigDecimal left, BigDecimal right) {
        store(FR1, right);
        return apply(routine, left);
    }

    Optional<BigDecimal> parse(String text) {
        computer.pokeText(Channel.BUFFER, text + EOL);
        computer.poke(CIX, 0);
        computer.pokeWord(INBUFF, Channel.BUFFER);
        return run(AFP, 0, 0, 0);
    }

    String format(BigDecimal number) {
        store(FR0, number);
        computer.call(FASC, 0, 0, 0);
        var text = new StringBuilder();
        int character;
        do {
            character = computer.peek(computer.word(INBUFF) + text.length());
            text.append((char) (character & 0x7F));
        } while (character < 0x80);
        return text.toString();
    }
}

package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.MathPack.CIX;
import static playfield.emulator.os.MathPack.EXP;
import static playfield.emulator.os.MathPack.EXP10;
import static playfield.emulator.os.MathPack.FADD;
import static playfield.emulator.os.MathPack.FDIV;
import static playfield.emulator.os.MathPack.FMUL;
import static playfield.emulator.os.MathPack.FPI;
import static playfield.emulator.os.MathPack.FR0;
import static playfield.emulator.os.MathPack.FSUB;
import static playfield.emulator.os.MathPack.IFP;
import static playfield.emulator.os.MathPack.LOG;
import static playfield.emulator.os.MathPack.LOG10;
import static playfield.emulator.os.MathPack.PLYEVL;
import static playfield.emulator.os.MathPack.nearest;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloatingPointTest {
    private final Computer computer = Computer.idle();
    private final MathPack pack = new MathPack(computer);

    /** Most are of like size, so that their digits meet; the rest cover the whole range. */
    @Provide
    Arbitrary<BigDecimal> numbers() {
        Arbitrary<Long> digits = Arbitraries.oneOf(
                Arbitraries.longs().between(-9_999_999_999L, 9_999_999_999L),
                Arbitraries.randomValue(random -> random.nextLong() % 10_000_000_000L));
        Arbitrary<Integer> power = Arbitraries.oneOf(
                Arbitraries.integers().between(-3, 3), Arbitraries.integers().between(-49, 44));
        return Combinators.combine(digits, power)
                .as((value, pairs) -> BigDecimal.valueOf(value, -2 * pairs).stripTrailingZeros());
    }

    @Property(tries = 1500, seed = "1")
    void sumsProductsAndQuotientsAreCorrectlyRounded(
            @ForAll("numbers") BigDecimal left, @ForAll("numbers") BigDecimal right) {
        assertThat(pack.apply(FADD, left, right)).as("sum").isEqualTo(nearest(left.add(right)));
        assertThat(pack.apply(FSUB, left, right)).as("difference").isEqualTo(nearest(left.subtract(right)));
        assertThat(pack.apply(FMUL, left, right)).as("product").isEqualTo(nearest(left.multiply(right)));
        assertThat(pack.apply(FDIV, left, right))
                .as("quotient")
                .isEqualTo(
                        right.signum() == 0 ? Optional.empty() : nearest(left.divide(right, MathContext.DECIMAL128)));
    }

    @Property(tries = 500, seed = "2")
    void textGoesBothWays(@ForAll("numbers") BigDecimal number) {
        assertThat(new BigDecimal(pack.format(number))).isEqualByComparingTo(number);
        assertThat(pack.parse(number.toString())).contains(number);
        assertThat(pack.parse(number.toPlainString())).contains(number);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "7",
                "-10",
                "100",
                "0.5",
                "0.01",
                "-0.0123",
                "12.5",
                "9999999999",
                "1E+10",
                "1.0E-03",
                "-1.25E+97"
            })
    void numbersAreWrittenAsBasicPrintsThem(String text) {
        assertThat(pack.format(new BigDecimal(text))).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "'  +12,', 12, 5",
        "1.2.3, 1.2, 3",
        "5EX, 5, 1",
        "5E-, 5, 1",
        ".5E1*, 5, 4",
        "1E-99, 0, 5",
        "0.99999999999, 1, 13"
    })
    void readingStopsAfterTheNumber(String text, BigDecimal number, int end) {
        assertThat(pack.parse(text)).contains(number);
        assertThat(computer.peek(CIX)).isEqualTo(end);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "X", "-", ".", "E5", "1E98", "1E100"})
    void whatIsNoNumberIsAnError(String text) {
        assertThat(pack.parse(text)).isEmpty();
    }

    @Property(tries = 300, seed = "3")
    void wordsGoBothWays(@ForAll @IntRange(max = 65535) int word) {
        computer.pokeWord(FR0, word);
        assertThat(pack.run(IFP, 0, 0, 0)).isEqualTo(nearest(BigDecimal.valueOf(word)));

        computer.call(FPI, 0, 0, 0);
        assertThat(computer.carry()).isFalse();
        assertThat(computer.word(FR0)).isEqualTo(word);
    }

    @ParameterizedTest
    @CsvSource({
        "0.001, 0",
        "0.49, 0",
        "0.5, 1",
        "255.5, 256",
        "65535.4, 65535",
        "65535.5,",
        "65536,",
        "70000,",
        "655360,",
        "1E6,",
        "-1,"
    })
    void aWordIsRoundedOrRefused(BigDecimal number, Integer word) {
        pack.store(FR0, number);

        computer.call(FPI, 0, 0, 0);

        assertThat(computer.carry() ? null : computer.word(FR0)).isEqualTo(word);
    }

    @Property(tries = 150, seed = "4")
    void logarithmsHaveSevenDigits(@ForAll("numbers") BigDecimal number) {
        if (number.signum() <= 0) {
            assertThat(pack.apply(LOG, number)).isEmpty();
            return;
        }
        // Close to 1, the double nearest to the number is too far from it.
        double excess = number.subtract(BigDecimal.ONE).doubleValue();
        double log = Math.abs(excess) < 0.5 ? Math.log1p(excess) : Math.log(number.doubleValue());
        assertClose(pack.apply(LOG10, number), log / Math.log(10), 5e-8);
        assertClose(pack.apply(LOG, number), log, 5e-8);
    }

    @Property(tries = 150, seed = "5")
    void powersHaveSevenDigits(@ForAll @IntRange(min = -97_000_000, max = 97_000_000) int millionths) {
        var power = BigDecimal.valueOf(millionths, 6);

        assertClose(pack.apply(EXP10, power), Math.pow(10, power.doubleValue()), 5e-8);
        assertClose(pack.apply(EXP, power), Math.exp(power.doubleValue()), 1e-7);
    }

    @ParameterizedTest
    @ValueSource(ints = {-97, -3, 0, 1, 2, 97})
    void wholePowersOfTenAreExact(int power) {
        BigDecimal number = BigDecimal.ONE.scaleByPowerOfTen(power);

        assertThat(pack.apply(EXP10, BigDecimal.valueOf(power))).contains(number);
        assertThat(pack.apply(LOG10, number)).isEqualTo(nearest(BigDecimal.valueOf(power)));
    }

    @ParameterizedTest
    @ValueSource(ints = {98, 99, 1000})
    void powersOutOfRangeOverflowOrVanish(int power) {
        assertThat(pack.apply(EXP10, BigDecimal.valueOf(power))).isEmpty();
        assertThat(pack.apply(EXP10, BigDecimal.valueOf(-power - 1))).contains(BigDecimal.ZERO);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1", "0.5", "0.8", "1"})
    void theArctangentTableServesThePolynomialRoutine(BigDecimal x) {
        pack.store(FR0, x.multiply(x));

        assertClose(pack.run(PLYEVL, 11, 0xAE, 0xDF), Math.atan(x.doubleValue()) / x.doubleValue(), 1e-8);
    }

    private static void assertClose(Optional<BigDecimal> result, double expected, double error) {
        assertThat(result.orElseThrow().doubleValue()).isCloseTo(expected, Offset.offset(Math.abs(expected) * error));
    }
}

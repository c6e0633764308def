package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;

/** More Temporaries than liveness solves at once, and than the placer tries one by one. */
class CrowdTest {
    private static final int COUNT = 200;

    private static String each(String line) {
        return IntStream.range(0, COUNT).mapToObj(line::formatted).collect(Collectors.joining());
    }

    private static int addressOf(String name, Build build) {
        return build.layout().sections().stream()
                .filter(section -> section.name().equals(name))
                .findFirst()
                .orElseThrow()
                .address();
    }

    @Test
    void eachOfTwoCrowdsTakesTheSameLowestBytes() {
        Build build = Sources.of(each("early%d .temp 1\n") + each("late%d .temp 1\n") + ".proc entry\n"
                        + each(" sta early%d\n") + each(" lda early%d\n")
                        + each(" sta late%d\n") + each(" lda late%d\n") + " rts\n.endp\n")
                .build();

        assertThat(build.findings()).isEmpty();
        int first = addressOf("early0", build);
        for (int index = 0; index < COUNT; index++) {
            assertThat(addressOf("early" + index, build)).isEqualTo(first + index);
            assertThat(addressOf("late" + index, build)).isEqualTo(first + index);
        }
    }
}

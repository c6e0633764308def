package playfield.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JitOptionsTest {
    private static final Pattern METHOD = Pattern.compile("dontinline,(.*)::(.*)");

    /** Java says nothing of an option that names no method, and the machine is only slower. */
    @Test
    void everyOptionNamesAMethod() throws IOException, ClassNotFoundException {
        String options = Files.readString(Path.of(System.getProperty("playfield.root"), "emulator", "jit.options"));
        List<MatchResult> named = METHOD.matcher(options).results().toList();

        assertThat(named).isNotEmpty();
        for (MatchResult option : named) {
            assertThat(Class.forName(option.group(1)).getDeclaredMethods())
                    .as(option.group())
                    .extracting(Method::getName)
                    .anyMatch(name -> name.matches(option.group(2).replace("*", ".*")));
        }
    }
}

package playfield.ui.branches;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.ui.widgets.Latest;
import playfield.workspace.Programs;

class BranchesModelTest {
    private final BranchesModel model = new BranchesModel(new Latest(Runnable::run, Runnable::run));

    @Test
    void listsEveryJccAndCanNarrowToTheCostly() {
        model.follow(Optional.of(Programs.example("branches")));
        assertThat(rows()).containsExactly("growing 2/3", "tooLong 3/5");
        assertThat(model.summary().getValue()).isEqualTo("1 short, 1 long (3 bytes more)");
        model.onlyCostly().set(true);
        assertThat(rows()).containsExactly("tooLong 3/5");
        model.follow(Optional.empty());
        assertThat(rows()).isEmpty();
    }

    private Iterable<String> rows() {
        return model.rows().getValue().stream()
                .map(branch -> branch.statement().section().name() + " "
                        + branch.statement().cycles())
                .toList();
    }
}

import pytest

from assistant.language.sentence import Sentence
from testbed.shipped import ENGLISH

pytestmark = pytest.mark.quick


IN_THE_BEDROOM = ("pyjamaparty", "general")


def topic_of(text):
    topic = ENGLISH.topics.find(Sentence.read(text, ENGLISH.cues.contractions, ()), IN_THE_BEDROOM)
    return topic and topic.name


def test_every_example_question_is_filed_under_a_topic():
    topics = ENGLISH.topics
    rows = [row for file in topics._example_files for row in file.read_text("utf-8").splitlines()]
    filed = {row.split("\t")[0] for row in rows}
    assert filed <= {name for topic in filed for name in topics.names(topic.partition("/")[0])}


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("what's a duel", "pyjamaparty/duel"),
        ("do you speak German", "general/language"),
        ("who ate my sandwich", None),
    ],
)
def test_a_topic_is_found_only_for_what_is_like_it(text, topic):
    assert topic_of(text) == topic

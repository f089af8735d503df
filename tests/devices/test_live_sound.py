import threading
import time

from assistant.devices.live_sound import LiveSound
from assistant.hearing.models import Models, load_sphinx
from testbed.shipped import ENGLISH, settings


def test_no_listener_is_left_at_work_when_the_sound_is_closed(room):
    """ONNX Runtime would abort the process on its way out."""
    sound, busy = LiveSound(settings(), ENGLISH, None, lambda message: None), threading.Event()
    models, threads = Models(ENGLISH, load_sphinx(ENGLISH)), []

    def slowly():
        threads.append(threading.current_thread())
        busy.set()
        time.sleep(0.5)
        return models

    sound.listening.use_models(slowly)
    assert busy.wait(20)
    sound.close()
    assert not threads[0].is_alive()

# News of the devices, voices, speech models and downloads.

notice-voice-fallback = My usual voice has failed, so I'm using this one.
notice-voice-missing = I have no voice, so I'll print what I say. { $detail }
notice-no-piper = I can't get my natural voice, so I'm using the plain one. { $detail }
notice-no-portaudio = I can't use sound, so please type your answers. { $detail }
notice-no-microphone = I can't find a microphone, so please type your answers.
notice-no-loudspeaker = I can't find a loudspeaker, so I'll print what I say.
notice-microphone-lost = I've lost the microphone. Type your answers until it's back.
notice-microphone-back = The microphone is back.
notice-loudspeaker-lost = I've lost the loudspeaker. I'll print what I say until it's back.
notice-loudspeaker-back = The loudspeaker is back.
notice-microphone-muted = The microphone gives only silence. It may be muted, or I may not have permission to use it. { $detail } Typing works meanwhile.
notice-downloading = I'm downloading { $detail }. This happens only once, and we can play meanwhile.
notice-download-progress = The download is at { $detail } percent.
notice-hearing-better = That's here, and I can hear you better now.
notice-new-voice = This is my new voice.
notice-downloads-done = The downloads are done.
notice-pocketsphinx = I can't get the Vosk model, so I'm listening with PocketSphinx, which needs a quiet room. For better hearing, start me once while online, or name a model's folder with the model option.
notice-model-broken = { $detail } I'm listening with PocketSphinx instead.
notice-no-second-opinion = { $detail } I can play without it, but I'll mishear a little more.
notice-no-hearing = I can't listen, so please type your answers. { $detail }
notice-no-page = I can't open the page: { $detail }. The keys still work.
notice-line-too-long = That line is longer than { $detail } letters, so I've ignored it.

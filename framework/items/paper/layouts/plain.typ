// Any document, as an office printer gives it.
#import "parts.typ": *
#show: setup
#draw()

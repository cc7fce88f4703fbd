"""A Rect keeps whole pixels, so this game rounds y in each frame. It plays itself."""
import random
import sys

import pygame

random.seed(int(sys.argv[1]))
pygame.init()
screen = pygame.display.set_mode((288, 512))
clock = pygame.time.Clock()
bird, velocity, pipes = pygame.Rect(50, 200, 34, 24), 0, []

for frame in range(1200):
    # The player falls, climbs into the ceiling, and then aims for the gaps.
    aim = next((low.top - 45 for _, low in pipes if low.right > bird.left), 380)
    if random.random() < 0.25 if 60 < frame < 170 else bird.y + velocity > aim - random.uniform(0, 12) and velocity > -2:
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))

    flap = any(event.type == pygame.KEYDOWN for event in pygame.event.get())
    print(bird.y, flap)
    if flap:
        velocity = -6.5
    velocity = min(velocity + 0.35, 9)
    bird.y += velocity
    if bird.top < 0:
        bird.top, velocity = 0, 0

    if frame >= 180 and frame % 90 == 0:
        top = random.randrange(100, 240)
        pipes.append((pygame.Rect(288, 0, 52, top), pygame.Rect(288, top + 140, 52, 512)))
    walls = [wall for pair in pipes for wall in pair]
    screen.fill("skyblue")
    for wall in walls:
        wall.x -= 2
        screen.fill("darkgreen", wall)
    screen.fill("yellow", bird)
    pygame.display.flip()
    if bird.bottom > 450 or bird.collidelist(walls) >= 0:
        break
    clock.tick(60)
